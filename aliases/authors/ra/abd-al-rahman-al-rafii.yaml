id: abd-al-rahman-al-rafii
name:
  ar: عبد الرحمن الرافعي
  en: Abd al-Rahman al-Rafi'i
  translit: ʻAbd al-Raḥmān al-Rāfiʻī
died: 1386
prominence: 2
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1386CabdRahmanRafici
sources:
  - work: openiti
    at: 1386CabdRahmanRafici
    for:
      - name
      - died
review:
  status: model-labelled
