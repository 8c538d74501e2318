id: al-muthaqqib-al-abdi
name:
  ar: المثقب العبدي
  en: al-Muthaqqib al-Abdi
  translit: al-Muthaqqib al-ʻAbdī
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - العائذ بن محصن بن ثعلبة
sources:
  - work: openiti
    at: 0001MuthaqqibCabdi
    for:
      - name
review:
  status: model-labelled
