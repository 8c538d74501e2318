- id: bayan-al-mukhtasar
  name:
    ar: بيان المختصر
    en: Bayan al-Mukhtasar
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 8156
      editor: محمد مظهر بقا
      publisher: دار المدني
      year: 1406/1986
      volumes: 3
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0749AbuThanaIsbahani.BayanMukhtasar
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - author
  review:
    status: model-labelled

- id: bayan-maani-al-badi
  name:
    ar: بيان معاني البديع
    en: Bayan Ma'ani al-Badi
    translit: Bayān maʻānī al-Badīʻ
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - badi-al-nizam
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - name
        - author
    - work: tdv
      at: isfahani-mahmud-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matali-al-anzar-sharh-tawali-al-anwar
  name:
    ar: مطالع الأنظار شرح طوالع الأنوار
    en: Matali al-Anzar Sharh Tawali al-Anwar
    translit: Maṭāliʻ al-anẓār sharḥ Ṭawāliʻ al-anwār
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - tawali-al-anwar
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - name
        - author
    - work: fihrist
      at: work_118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-haqaiq-al-rabbaniyya
  name:
    ar: أنوار الحقائق الربانية
    en: Anwar al-Haqa'iq al-Rabbaniyya
    translit: Anwār al-ḥaqāʼiq al-rabbānīyah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - name
        - author
    - work: kahhala
      at: 12/173
      for:
        - name
        - author
    - work: tdv
      at: isfahani-mahmud-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashyid-al-qawaid
  name:
    ar: تشييد القواعد في شرح تجريد العقائد
    en: Tashyid al-Qawa'id fi Sharh Tajrid al-Aqa'id
    translit: Tashyīd al-qawāʻid fī sharḥ Tajrīd al-ʻaqāʼid
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - تسديد القواعد في شرح تجريد العقائد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - name
        - author
    - work: kahhala
      at: 12/173
      for:
        - author
    - work: tdv
      at: isfahani-mahmud-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled
