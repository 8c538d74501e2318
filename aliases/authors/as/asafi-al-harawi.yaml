id: asafi-al-harawi
name:
  ar: آصفي الهروي
  en: Asafi al-Harawi
  translit: Āṣafī al-Harawī
died: 923
prominence: 2
fields:
  - poet
regions:
  - khurasan
sources:
  - work: fihrist
    at: person_14200302
    for:
      - name
review:
  status: model-labelled
