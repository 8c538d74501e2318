- id: jawami-al-fiqh
  name:
    ar: جوامع الفقه
    en: Jawami al-Fiqh
    translit: Jawāmiʻ al-fiqh
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الفتاوى العتابية
  sources:
    - work: kashf
      at: 1/611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: kahhala
      at: 2/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-kabir-li-abi-nasr-al-attabi
  name:
    ar: شرح الجامع الكبير لأبي نصر العتابي
    en: Sharh al-Jami al-Kabir li-Abi Nasr al-Attabi
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: kahhala
      at: 2/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-abu-nasr-al-attabi
  name:
    ar: تفسير القرآن لأبي نصر العتابي
    en: Tafsir al-Qur'an li-Abi Nasr al-Attabi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 2/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: tdv
      at: attabi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-saghir-abu-nasr-al-attabi
  name:
    ar: شرح الجامع الصغير لأبي نصر العتابي
    en: Sharh al-Jami al-Saghir li-Abi Nasr al-Attabi
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-shaybani
  sources:
    - work: kahhala
      at: 2/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: tdv
      at: attabi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
