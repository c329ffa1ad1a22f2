import '@/lib/messages/jitless';
import '@/components/theme.css';
import { currentLanguage } from '@/lib/language/messages';
import { adoptLanguage, onPreferenceChange } from '@/lib/language/preference';

// Modules word their tables as they load, so the language comes first, and a change of it loads them again.
onPreferenceChange(() => location.reload());
void adoptLanguage().then(async () => {
  document.documentElement.lang = currentLanguage();
  const { start } = await import('@/components/start');
  start(document.getElementById('root')!);
});
