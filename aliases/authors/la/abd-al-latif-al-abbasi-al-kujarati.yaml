id: abd-al-latif-al-abbasi-al-kujarati
name:
  ar: عبد اللطيف العباسي الكجراتي
  en: Abd al-Latif al-Abbasi al-Kujarati
  translit: ʻAbd al-Laṭīf al-ʻAbbāsī al-Kujarātī
died: about 1049
prominence: 2
fields:
  - philologist
regions:
  - south-asia
ids:
  tdv: gucerati
sources:
  - work: tdv
    at: gucerati
    for:
      - name
  - work: fihrist
    at: person_220725873
    for:
      - name
review:
  status: model-labelled
