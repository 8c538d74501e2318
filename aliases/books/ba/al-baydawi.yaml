- id: tafsir-al-baydawi
  name:
    ar: أنوار التنزيل وأسرار التأويل
    en: Anwar al-Tanzil
    translit: Anwār al-tanzīl wa-asrār al-taʼwīl
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - أنوار التنزيل
    popular-name:
      - تفسير البيضاوي
    english-title:
      - The Lights of Revelation and the Secrets of Interpretation
    english-gloss:
      - The Lights of Revelation and the Mysteries of Interpretation
  translations:
    - language: tr
      title: Beydâvî Tefsiri
  editions:
    - shamela: 23588
      editor: محمد عبد الرحمن المرعشلي
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1418
    - editor: H. O. Fleischer
      publisher: Vogel
      place: Leipzig
      year: 1846-1848 CE
      volumes: 2
  ids:
    openiti: 0685NasirDinBaydawi.AnwarTanzil
  sources:
    - work: kashf
      at: 1/186
      for:
        - name
        - author
    - work: kahhala
      at: 6/97
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-wusul
  name:
    ar: منهاج الوصول إلى علم الأصول
    en: Minhaj al-Wusul
    translit: Minhāj al-wuṣūl ilá ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - منهاج الوصول
      - منهاج الأصول
    popular-name:
      - منهاج البيضاوي
  note: Shamela has no separate copy, but has commentaries on it, such as al-Ibhaj fi Sharh al-Minhaj.
  sources:
    - work: kashf
      at: 2/1878
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawali-al-anwar
  name:
    ar: طوالع الأنوار من مطالع الأنظار
    en: Tawali al-Anwar
    translit: Ṭawāliʻ al-anwār min maṭāliʻ al-anẓār
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - طوالع الأنوار
    english-title:
      - Nature, Man and God in Medieval Islam
  translations:
    - language: tr
      title: Kelâm Metafiziği
  sources:
    - work: kashf
      at: 2/1116
      for:
        - author
    - work: hadiyya
      at: 1/463
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-abrar-sharh-masabih-al-sunna
  name:
    ar: تحفة الأبرار شرح مصابيح السنة
    en: Tuhfat al-Abrar Sharh Masabih al-Sunna
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13614
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1433/2012
      volumes: 3
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0685NasirDinBaydawi.TuhfatAbrar
  sources:
    - work: hadiyya
      at: 1/463
      for:
        - author
  review:
    status: model-labelled

- id: nizam-al-tawarikh
  name:
    ar: نظام التواريخ
    en: Nizam al-Tawarikh
    translit: Niẓām al-tawārīkh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1959
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
        - language
    - work: tdv
      at: beyzavi
      for:
        - name
        - author
    - work: fihrist
      at: work_5215
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-ghaya-al-quswa
  name:
    ar: الغاية القصوى في دراية الفتوى
    en: al-Ghaya al-Quswa fi Dirayat al-Fatwa
    translit: al-Ghāyah al-quṣwá fī dirāyat al-fatwá
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1192
      for:
        - name
        - author
    - work: kahhala
      at: 6/97
      for:
        - name
        - author
    - work: tdv
      at: beyzavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-muna
  name:
    ar: منتهى المنى في شرح أسماء الله الحسنى
    en: Muntaha al-Muna fi Sharh Asma Allah al-Husna
    translit: Muntahá al-muná fī sharḥ asmāʼ Allāh al-ḥusná
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1858
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
    - work: tdv
      at: beyzavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubb-al-albab
  name:
    ar: لب الألباب في علم الإعراب
    en: Lubb al-Albab fi Ilm al-I'rab
    translit: Lubb al-albāb fī ʻilm al-iʻrāb
  genres:
    - grammar
  prominence: 2
  relations:
    abridgement-of:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
    - work: tdv
      at: beyzavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-arwah-li-al-baydawi
  name:
    ar: مصباح الأرواح للبيضاوي
    en: Misbah al-Arwah li-l-Baydawi
    translit: Miṣbāḥ al-arwāḥ lil-Bayḍāwī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1704
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirsad-al-afham-ila-mabadi-al-ahkam
  name:
    ar: مرصاد الأفهام إلى مبادئ الأحكام
    en: Mirsad al-Afham ila Mabadi al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
  review:
    status: model-labelled
