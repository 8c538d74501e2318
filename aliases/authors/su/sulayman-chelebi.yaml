id: sulayman-chelebi
name:
  ar: سليمان جلبي
  en: Süleyman Çelebi
  translit: Sulaymān Jalabī
died: about 825
prominence: 3
tradition: sunni
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - سليمان
  regional:
    - Süleyman Çelebi
ids:
  viaf: "20493287"
  tdv: suleyman-celebi-dede
sources:
  - work: tdv
    at: suleyman-celebi-dede
    for:
      - name
review:
  status: model-labelled
