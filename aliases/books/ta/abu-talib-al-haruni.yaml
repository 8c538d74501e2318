- id: amali-abi-talib
  name:
    ar: تيسير المطالب في أمالي أبي طالب
    en: Taysir al-Matalib fi Amali Abi Talib
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - أمالي أبي طالب
  review:
    status: model-labelled

- id: al-tahrir-al-haruni
  name:
    ar: كتاب التحرير
    en: Kitab al-Tahrir
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifada-fi-tarikh-al-aimma-al-sada
  name:
    ar: الإفادة في تاريخ الأئمة السادة
    en: al-Ifada fi Tarikh al-A'imma al-Sada
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/518
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujzi-fi-usul-al-fiqh
  name:
    ar: المجزي في أصول الفقه
    en: al-Mujzi fi Usul al-Fiqh
    translit: al-Mujzī fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/192
      for:
        - name
        - author
    - work: tdv
      at: natik-bilhak
      for:
        - name
        - author
  review:
    status: model-labelled
