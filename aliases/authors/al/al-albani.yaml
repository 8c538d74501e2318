id: al-albani
name:
  ar: الألباني
  en: al-Albani
  translit: al-Albānī
born: about 1332
died: 1420
prominence: 5
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - syria
aliases:
  known-as:
    - ناصر الدين الألباني
    - محمد ناصر الدين الألباني
  full:
    - محمد ناصر الدين بن نوح نجاتي
  kunya:
    - أبو عبد الرحمن
  laqab:
    - ناصر الدين
  nisba:
    - الألباني
ids:
  shamela: 414
  openiti: 1420MuhammadNasirDinAlbani
  tdv: nasiruddin-el-elbani
note: Albanian-born Salafi hadith scholar of Damascus and Amman, known for his grading of hadith.
sources:
  - work: tdv
    at: nasiruddin-el-elbani
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
