id: abd-al-wahid-al-amidi
name:
  ar: عبد الواحد الآمدي
  en: Abd al-Wahid al-Amidi
  translit: ʻAbd al-Wāḥid al-Āmidī
died: about 550
prominence: 2
fields:
  - traditionist
aliases:
  full:
    - عبد الواحد بن محمد
  kunya:
    - أبو الفتح
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 6/213
    for:
      - name
    says:
      died: 550
  - work: hadiyya
    at: 1/635
    for:
      - name
      - died
  - work: fihrist
    at: person_2878804
    for:
      - name
review:
  status: model-labelled
