- id: khayr-al-matlub
  name:
    ar: خير المطلوب في العلم المرغوب
    en: Khayr al-Matlub fi al-Ilm al-Marghub
    translit: Khayr al-maṭlūb fī al-ʻilm al-marghūb
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/727
      for:
        - name
        - author
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
    - work: tdv
      at: hasiri-mahmud-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariqa-al-hasiriyya
  name:
    ar: الطريقة الحصيرية في علم الخلاف بين الشافعية والحنفية
    en: al-Tariqa al-Hasiriyya fi Ilm al-Khilaf bayna al-Shafi'iyya wa-l-Hanafiyya
    translit: al-Ṭarīqah al-Ḥaṣīrīyah fī ʻilm al-khilāf bayna al-Shāfiʻīyah wa-al-Ḥanafīyah
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
    - work: idah
      at: 2/85
      for:
        - name
        - author
    - work: tdv
      at: hasiri-mahmud-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-fi-sharh-al-jami-al-kabir
  name:
    ar: التحرير في شرح الجامع الكبير
    en: al-Tahrir fi Sharh al-Jami al-Kabir
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
    - work: tdv
      at: hasiri-mahmud-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
