id: banai-al-harawi
name:
  ar: بنائي الهروي
  en: Bana'i al-Harawi
  translit: Banāʼī al-Harawī
died: 918
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  laqab:
    - كمال الدين
ids:
  tdv: benai
sources:
  - work: tdv
    at: benai
    for:
      - name
      - died
review:
  status: model-labelled
