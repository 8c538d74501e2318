id: abd-al-qadir-ibn-mustafa-al-maghribi
name:
  ar: عبد القادر بن مصطفى المغربي
  en: Abd al-Qadir ibn Mustafa al-Maghribi
  translit: ʻAbd al-Qādir ibn Muṣṭafá al-Maghribī
died: 1375
prominence: 2
fields:
  - philologist
regions:
  - syria
ids:
  openiti: 1376CabdQadirMaghribi
sources:
  - work: openiti
    at: 1376CabdQadirMaghribi
    for:
      - name
review:
  status: model-labelled
