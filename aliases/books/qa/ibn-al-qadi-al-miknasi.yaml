- id: durrat-al-hijal
  name:
    ar: درة الحجال في أسماء الرجال
    en: Durrat al-Hijal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 132965
      editor: محمد الأحمدي أبو النور
      publisher: دار التراث
      place: القاهرة
      year: 1391/1971
      volumes: 3
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 1025IbnQadiMaknasi.DurratHijal
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jadhwat-al-iqtibas-fi-dhikr-man-halla-min-al-alam-madinat-fas
  name:
    ar: جذوة الاقتباس في ذكر من حل من الأعلام مدينة فاس
    en: Jadhwat al-Iqtibas fi Dhikr man Halla min al-A'lam Madinat Fas
    translit: Jadhwat al-iqtibās fī dhikr man ḥalla min al-aʻlām madīnat Fās
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - author
    - work: idah
      at: 1/360
      for:
        - author
    - work: kahhala
      at: 13/369
      for:
        - author
      says:
        name: جذوة الاقتباس فيمن حل من الاعلام في مدينة فاس
    - work: tdv
      at: ibnul-kadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laqt-al-faraid
  name:
    ar: لقط الفرائد من لفاظة حقق الفوائد
    en: Laqt al-Fara'id min Lufazat Huqaq al-Fawa'id
    translit: Laqṭ al-farāʼid min lufāẓat ḥuqaq al-fawāʼid
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - author
    - work: idah
      at: 2/408
      for:
        - author
      says:
        name: لقط الفرائد من لفاظة حلو الفوائد
    - work: tdv
      at: ibnul-kadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-amal
  name:
    ar: نيل الأمل فيما به بين المالكية جرى العمل
    en: Nayl al-Amal fima Bihi bayna al-Malikiyya Jara al-Amal
    translit: Nayl al-amal fīmā bihi bayna al-Mālikīyah jará al-ʻamal
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 2/147
      for:
        - author
      says:
        name: نيل الأمل فيما بين المالكية جرى العمل
    - work: tdv
      at: ibnul-kadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-al-maqsur
  name:
    ar: المنتقى المقصور على مآثر الخليفة المنصور
    en: al-Muntaqa al-Maqsur ala Ma'athir al-Khalifa al-Mansur
    translit: al-Muntaqá al-maqṣūr ʻalá maʼāthir al-khalīfah al-Manṣūr
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - author
      says:
        name: منتقى المقصور على مآثر الخليفة أبى العباس المنصور
    - work: idah
      at: 2/570
      for:
        - author
      says:
        name: المنتقى المقصور على مآثر الخليفة ابى العباس المنصور
    - work: kahhala
      at: 2/147
      for:
        - author
      says:
        name: المنتقى المقصور على مآثر الخليفة أبي العباس المنصور
  review:
    status: model-labelled

- id: ghunyat-al-raid-fi-tabaqat-ahl-al-hisab-wa-al-faraid
  name:
    ar: غنية الرائض في طبقات أهل الحساب والفرائض
    en: Ghunyat al-Ra'id fi Tabaqat Ahl al-Hisab wa-l-Fara'id
    translit: Ghunyat al-rāʼiḍ fī ṭabaqāt ahl al-ḥisāb wa-al-farāʼiḍ
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
    - work: idah
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 2/147
      for:
        - author
      says:
        name: غنية الفرائض في طبقات أهل الحساب والفرائض
  review:
    status: model-labelled

- id: al-madkhal-fi-al-handasa-ibn-al-qadi-al-miknasi
  name:
    ar: المدخل في الهندسة لابن القاضي المكناسي
    en: al-Madkhal fi al-Handasa li-Ibn al-Qadi al-Miknasi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/147
      for:
        - name
        - author
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled
