id: al-musharraf-ibn-al-murajja
name:
  ar: المشرف بن المرجى
  en: al-Musharraf ibn al-Murajja
  translit: al-Musharraf ibn al-Murajjá
died: 5th century
prominence: 2
fields:
  - traditionist
regions:
  - palestine
aliases:
  full:
    - المشرف بن المرجى بن إبراهيم
  kunya:
    - أبو المعالي
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 12/235
    for:
      - name
    says:
      died: 838
  - work: hadiyya
    at: 2/432
    for:
      - name
    says:
      died: 738
review:
  status: model-labelled
