- id: firaq-al-shia-li-sad-ibn-abd-allah-al-ashari-al-qummi
  name:
    ar: فرق الشيعة لسعد بن عبد الله الأشعري القمي
    en: Firaq al-Shi'a li-Sa'd ibn Abd Allah al-Ash'ari al-Qummi
    translit: Firaq al-Shīʻah li-Saʻd ibn ʻAbd Allāh al-Ashʻarī al-Qummī
  genres:
    - sects
  prominence: 1
  aliases:
    popular-name:
      - المقالات والفرق
  sources:
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
    - work: idah
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: basair-al-darajat-li-sad-ibn-abd-allah-al-ashari-al-qummi
  name:
    ar: بصائر الدرجات لسعد بن عبد الله الأشعري القمي
    en: Basa'ir al-Darajat li-Sa'd ibn Abd Allah al-Ash'ari al-Qummi
    translit: Baṣāʼir al-darajāt li-Saʻd ibn ʻAbd Allāh al-Ashʻarī al-Qummī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
  review:
    status: model-labelled
