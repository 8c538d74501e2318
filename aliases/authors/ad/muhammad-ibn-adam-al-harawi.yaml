id: muhammad-ibn-adam-al-harawi
name:
  ar: محمد بن آدم الهروي
  en: Muhammad ibn Adam al-Harawi
  translit: Muḥammad ibn Ādam al-Harawī
died: 414
prominence: 1
fields:
  - grammarian
regions:
  - khurasan
aliases:
  full:
    - محمد بن آدم بن كمال
  kunya:
    - أبو المظفر
sources:
  - work: kahhala
    at: 9/35
    for:
      - name
      - died
  - work: hadiyya
    at: 2/62
    for:
      - name
      - died
review:
  status: model-labelled
