id: abd-al-fattah-al-husayni-al-maraghi
name:
  ar: عبد الفتاح الحسيني المراغي
  en: Abd al-Fattah al-Husayni al-Maraghi
  translit: ʻAbd al-Fattāḥ al-Ḥusaynī al-Marāghī
died: about 1250
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
ids:
  openiti: 1250CabdFattahHusayniMaraghi
sources:
  - work: openiti
    at: 1250CabdFattahHusayniMaraghi
    for:
      - name
review:
  status: model-labelled
