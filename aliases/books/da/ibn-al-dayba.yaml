- id: mawlid-al-daybai
  name:
    ar: مولد الديبعي
    en: Mawlid al-Dayba'i
    translit: Mawlid al-Daybaʻī
  genres:
    - sira
    - piety
  prominence: 3
  aliases:
    popular-name:
      - مولد الديبع
      - Maulid Diba
  translations:
    - language: id
      title: Maulid Diba'
  review:
    status: model-labelled

- id: taysir-al-wusul-ibn-al-dayba
  name:
    ar: تيسير الوصول إلى جامع الأصول
    en: Taysir al-Wusul ila Jami al-Usul
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - jami-al-usul
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: kahhala
      at: 5/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-irba
  name:
    ar: بغية الإربة في معرفة أحكام الحسبة
    en: Bughyat al-Irba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36128
      editor: طلال بن جميل الرفاعي
      publisher: جامعة أم القرى
      year: 1423/2002
  sources:
    - work: shamela
      at: "36128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukaffirat-al-dhunub-wa-mujibat-al-janna
  name:
    ar: مكفرات الذنوب وموجبات الجنة
    en: Mukaffirat al-Dhunub wa-Mujibat al-Janna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 28114
      publisher: دار الاعتصام
  ids:
    openiti: 0944IbnDaybac.MukaffiratDhunub
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - author
  review:
    status: model-labelled

- id: qurrat-al-uyun
  name:
    ar: قرة العيون في أخبار اليمن الميمون
    en: Qurrat al-Uyun fi Akhbar al-Yaman al-Maymun
    translit: Qurrat al-ʻuyūn fī akhbār al-Yaman al-maymūn
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 2/225
      for:
        - name
        - author
    - work: kahhala
      at: 5/159
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
    - work: fihrist
      at: work_505
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mustafid
  name:
    ar: بغية المستفيد في أخبار مدينة زبيد
    en: Bughyat al-Mustafid fi Akhbar Madinat Zabid
    translit: Bughyat al-mustafīd fī akhbār madīnat Zabīd
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/250
      for:
        - author
      says:
        name: بغية المستفيد في أخبار زبيد
    - work: hadiyya
      at: 1/545
      for:
        - author
      says:
        name: بغية المستفيد في اخبار زبيد
    - work: kahhala
      at: 5/159
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-kurba
  name:
    ar: كشف الكربة في شرح دعاء الإمام أبي حربة
    en: Kashf al-Kurba fi Sharh Du'a al-Imam Abi Harba
    translit: Kashf al-kurbah fī sharḥ duʻāʼ al-Imām Abī Ḥarbah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-mahasin-al-yamaniyya
  name:
    ar: نشر المحاسن اليمانية
    en: Nashr al-Mahasin al-Yamaniyya
    translit: Nashr al-maḥāsin al-Yamānīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0944IbnDaybac.NashrMahasin
  sources:
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
    - work: openiti
      at: 0944IbnDaybac.NashrMahasin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahsan-al-suluk
  name:
    ar: أحسن السلوك في نظم من ولي مدينة زبيد من الملوك
    en: Ahsan al-Suluk fi Nazm man Waliya Madinat Zabid min al-Muluk
    translit: Aḥsan al-sulūk fī naẓm man waliya madīnat Zabīd min al-mulūk
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-bahir
  name:
    ar: العقد الباهر في تاريخ دولة بني طاهر
    en: al-Iqd al-Bahir fi Tarikh Dawlat Bani Tahir
    translit: al-ʻIqd al-bāhir fī tārīkh dawlat Banī Ṭāhir
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: tdv
      at: ibnud-deyba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamyiz-al-tayyib
  name:
    ar: تمييز الطيب من الخبيث فيما يدور على ألسنة الناس من الحديث
    en: Tamyiz al-Tayyib min al-Khabith fima Yadur ala Alsinat al-Nas min al-Hadith
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - تمييز الطيب من الخبيث
  relations:
    abridgement-of:
      - al-maqasid-al-hasana
  sources:
    - work: kahhala
      at: 5/159
      for:
        - name
        - author
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
  review:
    status: model-labelled
