id: al-malik-al-mansur-al-ayyubi
name:
  ar: الملك المنصور الأيوبي
  en: al-Malik al-Mansur al-Ayyubi
born: 587
died: 617
prominence: 1
regions:
  - syria
aliases:
  full:
    - محمد بن عمر بن شاهنشاه
  kunya:
    - أبو المعالي
  laqab:
    - ناصر الدين
  nisba:
    - الأيوبي
ids:
  shamela: 1745
  openiti: 0617MansurIbnShahanshah
  tdv: el-melikul-mansur
note: The Ayyubid ruler of Hama.
sources:
  - work: kahhala
    at: 11/83
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/110
    for:
      - name
      - died
  - work: tdv
    at: el-melikul-mansur
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
