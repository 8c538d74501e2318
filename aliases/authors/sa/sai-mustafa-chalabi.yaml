id: sai-mustafa-chalabi
name:
  ar: ساعي مصطفى چلبي
  en: Sa'i Mustafa Chalabi
  translit: Sāʻī Muṣṭafá Chalabī
died: 1004
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Sâî Mustafa Çelebi
ids:
  tdv: sai-mustafa-celebi
sources:
  - work: tdv
    at: sai-mustafa-celebi
    for:
      - name
      - died
review:
  status: model-labelled
