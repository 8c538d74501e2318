- id: kashf-al-murad
  name:
    ar: كشف المراد في شرح تجريد الاعتقاد
    en: Kashf al-Murad
    translit: Kashf al-murād fī sharḥ Tajrīd al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كشف المراد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  ids:
    openiti: 0726CallamaHilli.KashfMurad
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bab-al-hadi-ashar
  name:
    ar: الباب الحادي عشر
    en: al-Bab al-Hadi Ashar
    translit: al-Bāb al-ḥādī ʻashar
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - A Treatise on the Principles of Shi'ite Theology
    english-gloss:
      - The Eleventh Chapter
  ids:
    openiti: 0726CallamaHilli.BabHadiCashar
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - author
    - work: fihrist
      at: work_4296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-karama
  name:
    ar: منهاج الكرامة في معرفة الإمامة
    en: Minhaj al-Karama
    translit: Minhāj al-karāmah fī maʻrifat al-imāmah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منهاج الكرامة
    english-gloss:
      - The Miraculous Way of Knowledge of the Imamate
  ids:
    openiti: 0726CallamaHilli.MinhajKarama
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-fuqaha
  name:
    ar: تذكرة الفقهاء
    en: Tadhkirat al-Fuqaha
    translit: Tadhkirat al-fuqahāʼ
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.TadhkiratFuqaha
  sources:
    - work: kashf
      at: 1/390
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-ahkam-al-hilli
  name:
    ar: قواعد الأحكام في معرفة الحلال والحرام
    en: Qawa'id al-Ahkam fi Ma'rifat al-Halal wa-l-Haram
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/242
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: fihrist
      at: work_3016
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabadi-al-wusul
  name:
    ar: مبادئ الوصول إلى علم الأصول
    en: Mabadi al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/423
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-wusul-ila-ilm-al-usul-li-al-hilli
  name:
    ar: نهاية الوصول إلى علم الأصول
    en: Nihayat al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/693
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-nadid
  name:
    ar: الجوهر النضيد
    en: al-Jawhar al-Nadid
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtalaf-al-shia
  name:
    ar: مختلف الشيعة
    en: Mukhtalaf al-Shi'a
    translit: Mukhtalaf al-Shīʻah
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.MukhtalafShica
  sources:
    - work: idah
      at: 2/451
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-matlab
  name:
    ar: منتهى المطلب
    en: Muntaha al-Matlab
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-adhhan
  name:
    ar: إرشاد الأذهان
    en: Irshad al-Adhhan
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: fihrist
      at: work_2984
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabsirat-al-mutaallimin
  name:
    ar: تبصرة المتعلمين
    en: Tabsirat al-Muta'allimin
    translit: Tabṣirat al-mutaʻallimīn
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 0726CallamaHilli.TabsiratMutacallimin
  sources:
    - work: idah
      at: 1/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-ahkam-al-shariyya
  name:
    ar: تحرير الأحكام الشرعية
    en: Tahrir al-Ahkam al-Shar'iyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ihkam
  name:
    ar: نهاية الإحكام في معرفة الأحكام
    en: Nihayat al-Ihkam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/689
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-aqwal
  name:
    ar: خلاصة الأقوال
    en: Khulasat al-Aqwal
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/284
      for:
        - name
        - author
    - work: kahhala
      at: 3/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-haqq-wa-kashf-al-sidq
  name:
    ar: نهج الحق وكشف الصدق
    en: Nahj al-Haqq wa-Kashf al-Sidq
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 2/693
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled
