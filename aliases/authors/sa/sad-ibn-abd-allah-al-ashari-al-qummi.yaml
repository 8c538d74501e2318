id: sad-ibn-abd-allah-al-ashari-al-qummi
name:
  ar: سعد بن عبد الله الأشعري القمي
  en: Sa'd ibn Abd Allah al-Ash'ari al-Qummi
  translit: Saʻd ibn ʻAbd Allāh al-Ashʻarī al-Qummī
died: 301
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - سعد بن عبد الله بن أبي خلف
  kunya:
    - أبو القاسم
sources:
  - work: hadiyya
    at: 1/384
    for:
      - name
      - died
review:
  status: model-labelled
