id: ibn-abi-al-awwam-al-sadi
name:
  ar: ابن أبي العوام السعدي
  en: Ibn Abi al-Awwam al-Sa'di
  translit: Ibn Abī al-ʻAwwām al-Saʻdī
died: about 335
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  kunya:
    - أبو القاسم
ids:
  openiti: 0335IbnAbiCawamm
sources:
  - work: openiti
    at: 0335IbnAbiCawamm
    for:
      - name
review:
  status: model-labelled
