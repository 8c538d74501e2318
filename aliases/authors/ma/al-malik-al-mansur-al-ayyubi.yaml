id: al-malik-al-mansur-al-ayyubi
name:
  ar: الملك المنصور الأيوبي
  en: al-Malik al-Mansur al-Ayyubi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
