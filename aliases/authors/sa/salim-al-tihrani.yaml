id: salim-al-tihrani
name:
  ar: سليم الطهراني
  en: Salim al-Tihrani
  translit: Salīm al-Ṭihrānī
died: 1057
prominence: 2
fields:
  - poet
regions:
  - iran
  - south-asia
aliases:
  ism:
    - محمد قلي
ids:
  tdv: selim-muhammed-kuli
sources:
  - work: hadiyya
    at: 2/284
    for:
      - name
      - died
  - work: tdv
    at: selim-muhammed-kuli
    for:
      - name
      - died
  - work: fihrist
    at: person_13587539
    for:
      - name
review:
  status: model-labelled
