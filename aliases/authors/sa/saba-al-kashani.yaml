id: saba-al-kashani
name:
  ar: صبا الكاشاني
  en: Saba al-Kashani
  translit: Ṣabā al-Kāshānī
died: 1238
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - فتح علي
ids:
  tdv: saba-yi-kasani
sources:
  - work: tdv
    at: saba-yi-kasani
    for:
      - name
      - died
  - work: fihrist
    at: person_264037871
    for:
      - name
review:
  status: model-labelled
