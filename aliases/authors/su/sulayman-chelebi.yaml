id: sulayman-chelebi
name:
  ar: سليمان جلبي
  en: Süleyman Çelebi
  translit: Sulaymān Jalabī
died: about 825
prominence: 3
tradition: sunni
regions:
  - anatolia
aliases:
  ism:
    - سليمان
  regional:
    - Süleyman Çelebi
ids:
  viaf: "20493287"
review:
  status: model-labelled
