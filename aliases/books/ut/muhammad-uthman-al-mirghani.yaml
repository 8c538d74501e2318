- id: taj-al-tafasir
  name:
    ar: تاج التفاسير
    en: Taj al-Tafasir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: kahhala
      at: 10/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahmat-al-ahad
  name:
    ar: رحمة الأحد في اقتفاء أثر الرسول الصمد
    en: Rahmat al-Ahad fi Iqtifa Athar al-Rasul al-Samad
    translit: Raḥmat al-Aḥad fī iqtifāʼ athar al-Rasūl al-ṣamad
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - author
    - work: idah
      at: 1/552
      for:
        - author
      says:
        name: رحمة الاحد في اقتفاء أثر رسول الملك الصمد
    - work: tdv
      at: mirgani-muhammed-osman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-barraq
  name:
    ar: النور البراق في مدح النبي المصداق
    en: al-Nur al-Barraq fi Madh al-Nabi al-Misdaq
    translit: al-Nūr al-barrāq fī madḥ al-Nabī al-miṣdāq
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
    - work: tdv
      at: mirgani-muhammed-osman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-asrar
  name:
    ar: مصباح الأسرار في الكلام على مشكاة الأنوار
    en: Misbah al-Asrar fi al-Kalam ala Mishkat al-Anwar
    translit: Miṣbāḥ al-asrār fī al-kalām ʻalá Mishkāt al-anwār
  genres:
    - sira
  prominence: 2
  sources:
    - work: kahhala
      at: 10/286
      for:
        - name
        - author
    - work: tdv
      at: mirgani-muhammed-osman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhur-al-faiqa
  name:
    ar: الزهور الفائقة في تعريف حقوق الطريقة الصادقة
    en: al-Zuhur al-Fa'iqa fi Ta'rif Huquq al-Tariqa al-Sadiqa
    translit: al-Zuhūr al-fāʼiqah fī taʻrīf ḥuqūq al-ṭarīqah al-ṣādiqah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: idah
      at: 1/621
      for:
        - name
        - author
    - work: kahhala
      at: 10/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-sufiyya-fi-ilm-al-arabiyya
  name:
    ar: غنية الصوفية في علم العربية
    en: Ghunyat al-Sufiyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/286
      for:
        - name
        - author
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: idah
      at: 2/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fuyud-al-buhur-al-mutalatima
  name:
    ar: فيوض البحور المتلاطمة في شرح الأنوار المتراكمة
    en: Fuyud al-Buhur al-Mutalatima fi Sharh al-Anwar al-Mutarakima
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: idah
      at: 2/217
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munjiyat-al-abid-min-hawl-yawm-al-wad-wa-l-waid
  name:
    ar: منجية العبيد من هول يوم الوعد والوعيد
    en: Munjiyat al-Abid min Hawl Yawm al-Wa'd wa-l-Wa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: idah
      at: 2/575
      for:
        - name
        - author
  review:
    status: model-labelled
