id: khayr-al-din-al-tunisi
name:
  ar: خير الدين التونسي
  en: Khayr al-Din al-Tunisi
  translit: Khayr al-Dīn al-Tūnisī
died: 1307
prominence: 3
regions:
  - ifriqiya
ids:
  openiti: 1307KhayrDinTunisi
review:
  status: model-labelled
