id: lutfi-al-harawi
name:
  ar: لطفي الهروي
  en: Lutfi al-Harawi
  translit: Luṭfī al-Harawī
prominence: 2
fields:
  - poet
regions:
  - khurasan
ids:
  tdv: lutfi
sources:
  - work: tdv
    at: lutfi
    for:
      - name
review:
  status: model-labelled
