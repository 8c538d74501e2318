- id: zad-al-musafir
  name:
    ar: زاد المسافر في رسم خطوط فضل الدائر
    en: Zad al-Musafir fi Rasm Khutut Fadl al-Da'ir
    translit: Zād al-musāfir fī rasm khuṭūṭ faḍl al-dāʼir
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/947
      for:
        - author
      says:
        name: زاد المسافر في معرفة فضل الدائر
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
    - work: fihrist
      at: work_5854
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ahbab-fi-nasb-al-badhahanj-wa-al-mihrab
  name:
    ar: تحفة الأحباب في نصب الباذاهنج والمحراب
    en: Tuhfat al-Ahbab fi Nasb al-Badhahanj wa-l-Mihrab
    translit: Tuḥfat al-aḥbāb fī naṣb al-bādhāhanj wa-al-miḥrāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 1/238
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
    - work: fihrist
      at: work_6661
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-yatim
  name:
    ar: الدر اليتيم في صناعة التقويم
    en: al-Durr al-Yatim fi Sina'at al-Taqwim
    translit: al-Durr al-yatīm fī ṣināʻat al-taqwīm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 1/455
      for:
        - name
        - author
    - work: kahhala
      at: 1/221
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-aqwal-fi-marifat-al-waqt-wa-ruyat-al-hilal
  name:
    ar: خلاصة الأقوال في معرفة الوقت ورؤية الهلال
    en: Khulasat al-Aqwal fi Ma'rifat al-Waqt wa-Ru'yat al-Hilal
    translit: Khulāṣat al-aqwāl fī maʻrifat al-waqt wa-ruʼyat al-hilāl
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: fihrist
      at: work_6663
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-mufid
  name:
    ar: الجامع المفيد في الكشف عن أصول مسائل التقويم والمواليد
    en: al-Jami al-Mufid fi al-Kashf an Usul Masa'il al-Taqwim wa-l-Mawalid
    translit: al-Jāmiʻ al-mufīd fī al-kashf ʻan uṣūl masāʼil al-taqwīm wa-al-mawālīd
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/577
      for:
        - name
        - author
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-hair
  name:
    ar: إرشاد الحائر إلى تخطيط فضل الدائر
    en: Irshad al-Ha'ir ila Takhtit Fadl al-Da'ir
    translit: Irshād al-ḥāʼir ilá takhṭīṭ faḍl al-dāʼir
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
    - work: fihrist
      at: work_11413
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-fahim-wa-al-tariq
  name:
    ar: غنية الفهيم والطريق إلى حل التقويم
    en: Ghunyat al-Fahim wa-l-Tariq ila Hall al-Taqwim
    translit: Ghunyat al-fahīm wa-al-ṭarīq ilá ḥall al-taqwīm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
    - work: fihrist
      at: work_3518
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-haqaiq
  name:
    ar: كشف الحقائق في حساب الدرج والدقائق
    en: Kashf al-Haqa'iq fi Hisab al-Daraj wa-l-Daqa'iq
    translit: Kashf al-ḥaqāʼiq fī ḥisāb al-daraj wa-al-daqāʼiq
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 1/221
      for:
        - name
        - author
    - work: fihrist
      at: work_6660
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashil-wa-al-taqrib
  name:
    ar: التسهيل والتقريب في طرق الحل والتركيب
    en: al-Tashil wa-l-Taqrib fi Turuq al-Hall wa-l-Tarkib
    translit: al-Tashīl wa-al-taqrīb fī ṭuruq al-ḥall wa-al-tarkīb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: fihrist
      at: work_3924
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibraz-lataif-al-ghawamid-wa-ihraz-sinaat-al-faraid
  name:
    ar: إبراز لطائف الغوامض وإحراز صناعة الفرائض
    en: Ibraz Lata'if al-Ghawamid wa-Ihraz Sina'at al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 1/11
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubtakarat-al-hisabiyya
  name:
    ar: المبتكرات الحسابية
    en: al-Mubtakarat al-Hisabiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 2/423
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-sail-ila-usul-al-masail
  name:
    ar: إرشاد السائل إلى أصول المسائل
    en: Irshad al-Sa'il ila Usul al-Masa'il
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mecdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-azhar-fi-al-amal-bi-l-rub-al-musattar
  name:
    ar: الروض الأزهر في العمل بالربع المستر
    en: al-Rawd al-Azhar fi al-Amal bi-l-Rub al-Musattar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_6662
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-fi-kayfiyyat-al-amal-bi-l-mahlulat
  name:
    ar: الإشارات في كيفية العمل بالمحلولات
    en: al-Isharat fi Kayfiyyat al-Amal bi-l-Mahlulat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istiab-li-l-amal-bi-sadr-al-iwazza-wa-janah-al-ghurab
  name:
    ar: الاستيعاب للعمل بصدر الإوزة وجناح الغراب
    en: al-Isti'ab li-l-Amal bi-Sadr al-Iwazza wa-Janah al-Ghurab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: idah
      at: 1/74
      for:
        - name
        - author
  review:
    status: model-labelled
