- id: aqidat-al-salaf-al-sabuni
  name:
    ar: عقيدة السلف وأصحاب الحديث
    en: Aqidat al-Salaf wa-Ashab al-Hadith
    translit: ʻAqīdat al-salaf wa-aṣḥāb al-ḥadīth
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - عقيدة السلف أصحاب الحديث
    english-title:
      - The Creed of the Pious Predecessors and the People of Hadeeth
  review:
    status: model-labelled

- id: al-arbaun-li-abi-uthman-al-sabuni
  name:
    ar: الأربعون لأبي عثمان الصابوني
    en: al-Arba'un li-Abi Uthman al-Sabuni
    translit: al-Arbaʻūn li-Abī ʻUthmān al-Ṣābūnī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: sabuni-ismail-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled
