- id: al-targhib-wa-al-tarhib
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa-l-Tarhib
    translit: al-Targhīb wa-al-tarhīb
  genres:
    - hadith-collections
    - piety
  prominence: 4
  aliases:
    full-title:
      - الترغيب والترهيب من الحديث الشريف
    english-gloss:
      - Encouragement and Warning
      - Exhortation and Admonition
  translations:
    - language: tr
      title: "Hadislerle İslâm: Tergîb ve Terhîb"
  editions:
    - shamela: 13223
      editor: مصطفى عمارة
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1388/1968
      volumes: 4
      canonical: true
      reason: Amara's annotated edition, the fullest text among the rows.
    - shamela: 6847
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417
      volumes: 4
  ids:
    openiti: 0656IbnCabdQawiMundhiri.TarghibWaTarhib
  sources:
    - work: kashf
      at: 1/400
      for:
        - name
        - author
    - work: hadiyya
      at: 1/586
      for:
        - name
        - author
    - work: kahhala
      at: 5/264
      for:
        - name
        - author
    - work: zirikli
      at: المنذري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-sahih-muslim-al-mundhiri
  name:
    ar: مختصر صحيح مسلم
    en: Mukhtasar Sahih Muslim
    translit: Mukhtaṣar Ṣaḥīḥ Muslim
  role: abridger
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    english-title:
      - Summarized Sahih Muslim
  translations:
    - language: id
      title: Ringkasan Shahih Muslim
  editions:
    - shamela: 17616
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1407/1987
      volumes: 2
  relations:
    abridgement-of:
      - sahih-muslim
  ids:
    openiti: 0656IbnCabdQawiMundhiri.MukhtasarSahihMuslim
  sources:
    - work: zirikli
      at: المنذري
      for:
        - name
        - author
    - work: fihrist
      at: work_7653
      for:
        - name
        - author
    - work: openiti
      at: 0656IbnCabdQawiMundhiri.MukhtasarSahihMuslim
      for:
        - author
    - work: shamela
      at: "17616"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-sunan-abi-dawud
  name:
    ar: مختصر سنن أبي داود
    en: Mukhtasar Sunan Abi Dawud
    translit: Mukhtaṣar Sunan Abī Dāwūd
  role: abridger
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 20944
      editor: أبو مصعب محمد صبحي بن حسن حلاق
      publisher: مكتبة المعارف
      place: الرياض
      year: 1431/2010
      volumes: 3
  relations:
    abridgement-of:
      - sunan-abi-dawud
  ids:
    openiti: 0656IbnCabdQawiMundhiri.MukhtasarSunanAbiDawud
  sources:
    - work: kahhala
      at: 5/264
      for:
        - name
        - author
    - work: zirikli
      at: المنذري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-li-wafayat-al-naqala
  name:
    ar: التكملة لوفيات النقلة
    en: al-Takmila li-Wafayat al-Naqala
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 159
      editor: بشار عواد معروف
      publisher: مؤسسة الرسالة
      year: 1401/1981
      volumes: 4
  ids:
    openiti: 0656IbnCabdQawiMundhiri.TakmilaLiWafayatNaqala
  sources:
    - work: hadiyya
      at: 1/586
      for:
        - author
    - work: zirikli
      at: المنذري
      for:
        - name
        - author
    - work: fihrist
      at: work_1737
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-hadith-al-mutabayiayn-bi-al-khiyar
  name:
    ar: جزء حديث المتبايعين بالخيار
    en: Juz Hadith al-Mutabayi'ayn bi-l-Khiyar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29464
      editor: مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0656IbnCabdQawiMundhiri.HadithMutabayicinBiKhiyar
  sources:
    - work: openiti
      at: 0656IbnCabdQawiMundhiri.HadithMutabayicinBiKhiyar
      for:
        - author
    - work: shamela
      at: "29464"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-dhikr-hal-ikrima
  name:
    ar: جزء فيه ذكر حال عكرمة مولى عبد الله بن عباس وما قيل فيه
    en: Juz fihi Dhikr Hal Ikrima
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17794
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0656IbnCabdQawiMundhiri.JuzFiCikrima
  sources:
    - work: openiti
      at: 0656IbnCabdQawiMundhiri.JuzFiCikrima
      for:
        - author
    - work: shamela
      at: "17794"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-al-hafiz-al-mundhiri-an-asila-fi-al-jarh-wa-al-tadil
  name:
    ar: جواب الحافظ المنذري عن أسئلة في الجرح والتعديل
    en: Jawab al-Hafiz al-Mundhiri an As'ila fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9863
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
  ids:
    openiti: 0656IbnCabdQawiMundhiri.JawabFiJarhWaTacdil
  sources:
    - work: openiti
      at: 0656IbnCabdQawiMundhiri.JawabFiJarhWaTacdil
      for:
        - author
    - work: shamela
      at: "9863"
      for:
        - author
  review:
    status: model-labelled

- id: kifayat-al-mutaabbid-wa-tuhfat-al-mutazahhid
  name:
    ar: كفاية المتعبد وتحفة المتزهد
    en: Kifayat al-Muta'abbid wa-Tuhfat al-Mutazahhid
    translit: Kifāyat al-mutaʻabbid wa-tuḥfat al-mutazahhid
  genres:
    - hadith-collections
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/586
      for:
        - name
        - author
    - work: idah
      at: 2/373
      for:
        - name
        - author
    - work: kahhala
      at: 5/264
      for:
        - name
        - author
    - work: tdv
      at: munziri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-akhbar-shaykh-al-bukhari-muhammad-ibn-salam
  name:
    ar: الإعلام بأخبار شيخ البخاري محمد بن سلام
    en: al-I'lam bi-Akhbar Shaykh al-Bukhari Muhammad ibn Salam
    translit: al-Iʻlām bi-akhbār shaykh al-Bukhārī Muḥammad ibn Salām
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/586
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amal-al-yawm-wa-l-layla-al-mundhiri
  name:
    ar: عمل اليوم والليلة للمنذري
    en: Amal al-Yawm wa-l-Layla li-l-Mundhiri
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-al-mundhiri
  name:
    ar: معجم الشيوخ للمنذري
    en: Mu'jam al-Shuyukh li-l-Mundhiri
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/264
      for:
        - name
        - author
  review:
    status: model-labelled
