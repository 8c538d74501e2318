- id: tuhfat-al-turk
  name:
    ar: تحفة الترك فيما يجب أن يعمل في الملك
    en: Tuhfat al-Turk
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 1044
      editor: عبد الكريم محمد مطيع الحمداوي
  ids:
    openiti: 0758NajmDinTarsusi.TuhfatTurk
  sources:
    - work: kashf
      at: 1/364
      for:
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-mustalah-al-shuhud-wa-al-hukkam
  name:
    ar: الإعلام بمصطلح الشهود والحكام
    en: al-I'lam bi-Mustalah al-Shuhud wa-l-Hukkam
    translit: al-Iʻlām bi-muṣṭalaḥ al-shuhūd wa-al-ḥukkām
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: kahhala
      at: 1/62
      for:
        - name
        - author
    - work: tdv
      at: tarsusi-necmeddin
      for:
        - name
        - author
    - work: fihrist
      at: work_10578
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anfa-al-wasail
  name:
    ar: أنفع الوسائل إلى تحرير المسائل
    en: Anfa al-Wasa'il ila Tahrir al-Masa'il
    translit: Anfaʻ al-wasāʼil ilá taḥrīr al-masāʼil
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  aliases:
    popular-name:
      - الفتاوى الطرسوسية
  sources:
    - work: kashf
      at: 1/183
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: tdv
      at: tarsusi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wafayat-al-ayan-min-madhhab-abi-hanifa-al-numan
  name:
    ar: وفيات الأعيان من مذهب أبي حنيفة النعمان
    en: Wafayat al-A'yan min Madhhab Abi Hanifa al-Nu'man
    translit: Wafayāt al-aʻyān min madhhab Abī Ḥanīfah al-Nuʻmān
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/2019
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-fiqhiyya-li-al-tarsusi
  name:
    ar: الفوائد الفقهية للطرسوسي
    en: al-Fawa'id al-Fiqhiyya li-l-Tarsusi
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1300
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-kulfa
  name:
    ar: رفع الكلفة عن الإخوان فيما قدم فيه القياس على الاستحسان
    en: Raf al-Kulfa an al-Ikhwan fima Quddima Fihi al-Qiyas ala al-Istihsan
    translit: Rafʻ al-kulfah ʻan al-ikhwān fīmā quddima fīhi al-qiyās ʻalá al-istiḥsān
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/830
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - author
    - work: kahhala
      at: 1/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhtilafat-al-waqia
  name:
    ar: الاختلافات الواقعة في المصنفات
    en: al-Ikhtilafat al-Waqi'a fi al-Musannafat
    translit: al-Ikhtilāfāt al-wāqiʻah fī al-muṣannafāt
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/33
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: kahhala
      at: 1/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahzurat-al-ihram-li-al-tarsusi
  name:
    ar: محظورات الإحرام للطرسوسي
    en: Mahzurat al-Ihram li-l-Tarsusi
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: kahhala
      at: 1/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-saniyya-fi-sharh-al-fawaid-al-fiqhiyya
  name:
    ar: الدرة السنية في شرح الفوائد الفقهية
    en: al-Durra al-Saniyya fi Sharh al-Fawa'id al-Fiqhiyya
    translit: al-Durrah al-sanīyah fī sharḥ al-Fawāʼid al-fiqhīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-fawaid-al-fiqhiyya-li-al-tarsusi
  sources:
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: tdv
      at: tarsusi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-hukkam-fima-la-yanfudh-min-al-ahkam
  name:
    ar: عمدة الحكام فيما لا ينفذ من الأحكام
    en: Umdat al-Hukkam fima la Yanfudh min al-Ahkam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: kashf
      at: 2/1166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-fi-dabt-al-mushkilat
  name:
    ar: الإشارات في ضبط المشكلات
    en: al-Isharat fi Dabt al-Mushkilat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: kashf
      at: 1/97
      for:
        - name
        - author
  review:
    status: model-labelled
