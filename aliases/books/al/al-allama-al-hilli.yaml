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
  review:
    status: model-labelled

- id: qawaid-al-ahkam-al-hilli
  name:
    ar: قواعد الأحكام في معرفة الحلال والحرام
    en: Qawa'id al-Ahkam fi Ma'rifat al-Halal wa al-Haram
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: mabadi-al-wusul
  name:
    ar: مبادئ الوصول إلى علم الأصول
    en: Mabadi al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: nihayat-al-wusul-ila-ilm-al-usul-li-al-hilli
  name:
    ar: نهاية الوصول إلى علم الأصول
    en: Nihayat al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-jawhar-al-nadid
  name:
    ar: الجوهر النضيد
    en: al-Jawhar al-Nadid
  genres:
    - logic
  prominence: 2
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
  review:
    status: model-labelled

- id: muntaha-al-matlab
  name:
    ar: منتهى المطلب
    en: Muntaha al-Matlab
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: irshad-al-adhhan
  name:
    ar: إرشاد الأذهان
    en: Irshad al-Adhhan
  genres:
    - jafari-fiqh
  prominence: 2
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
  review:
    status: model-labelled

- id: tahrir-al-ahkam-al-shariyya
  name:
    ar: تحرير الأحكام الشرعية
    en: Tahrir al-Ahkam al-Shar'iyya
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: nihayat-al-ihkam
  name:
    ar: نهاية الإحكام في معرفة الأحكام
    en: Nihayat al-Ihkam
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: khulasat-al-aqwal
  name:
    ar: خلاصة الأقوال
    en: Khulasat al-Aqwal
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: nahj-al-haqq-wa-kashf-al-sidq
  name:
    ar: نهج الحق وكشف الصدق
    en: Nahj al-Haqq wa-Kashf al-Sidq
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
