id: kulthum-ibn-amr-al-attabi
name:
  ar: كلثوم بن عمرو العتابي
  en: Kulthum ibn Amr al-Attabi
  translit: Kulthūm ibn ʻAmr al-ʻAttābī
died: 220
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - iraq
aliases:
  full:
    - كلثوم بن عمرو بن أيوب
  kunya:
    - أبو عمرو
  nisba:
    - التغلبي
ids:
  tdv: attabi-kulsum-b-amr
sources:
  - work: kahhala
    at: 8/145
    for:
      - name
      - died
  - work: hadiyya
    at: 1/838
    for:
      - name
      - died
  - work: tdv
    at: attabi-kulsum-b-amr
    for:
      - name
      - died
review:
  status: model-labelled
