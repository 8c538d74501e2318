id: nimat-allah-al-harawi
name:
  ar: نعمة الله الهروي
  en: Ni'mat Allah al-Harawi
  translit: Niʻmat Allāh al-Harawī
died: 11th century
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_35539655
    for:
      - name
review:
  status: model-labelled
