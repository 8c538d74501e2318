id: al-mulla-ali-al-kani
name:
  ar: الملا علي الكني
  en: al-Mulla Ali al-Kani
  translit: al-Mullā ʻAlī al-Kanī
died: 1306
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
ids:
  openiti: 1306MullaCaliKanni
sources:
  - work: openiti
    at: 1306MullaCaliKanni
    for:
      - name
      - died
review:
  status: model-labelled
