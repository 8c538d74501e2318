- id: al-irshad-al-mufid
  name:
    ar: الإرشاد في معرفة حجج الله على العباد
    en: al-Irshad fi Ma'rifat Hujaj Allah ala al-Ibad
    translit: al-Irshād fī maʻrifat ḥujaj Allāh ʻalá al-ʻibād
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإرشاد
    english-title:
      - The Book of Guidance into the Lives of the Twelve Imams
  ids:
    openiti: 0413ShaykhMufid.Irshad
  sources:
    - work: kashf
      at: 1/71
      for:
        - author
  review:
    status: model-labelled

- id: awail-al-maqalat
  name:
    ar: أوائل المقالات
    en: Awa'il al-Maqalat
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: kahhala
      at: 12/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqnia-al-mufid
  name:
    ar: المقنعة
    en: al-Muqni'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhtisas-al-shaykh-al-mufid
  name:
    ar: الاختصاص
    en: al-Ikhtisas
  attribution: disputed
  attribution_note: Twelver scholars differ over the ascription.
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: al-jamal-wa-al-nusra
  name:
    ar: الجمل والنصرة لسيد العترة
    en: al-Jamal wa-l-Nusra
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - author
    - work: kahhala
      at: 11/306
      for:
        - author
  review:
    status: model-labelled

- id: tashih-itiqadat-al-imamiyya
  name:
    ar: تصحيح اعتقادات الإمامية
    en: Tashih I'tiqadat al-Imamiyya
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-itiqadat-al-saduq
  review:
    status: model-labelled

- id: amali-al-mufid
  name:
    ar: أمالي المفيد
    en: Amali al-Mufid
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - الأمالي
  review:
    status: model-labelled

- id: al-nukat-fi-muqaddimat-al-usul
  name:
    ar: النكت في مقدمات الأصول
    en: al-Nukat fi Muqaddimat al-Usul
    translit: al-Nukat fī muqaddimāt al-uṣūl
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.NukatFiMuqaddimatUsul
  sources:
    - work: fihrist
      at: work_4291
      for:
        - name
        - author
    - work: openiti
      at: 0413ShaykhMufid.NukatFiMuqaddimatUsul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-nisa-li-al-mufid
  name:
    ar: أحكام النساء للمفيد
    en: Ahkam al-Nisa li-l-Mufid
    translit: Aḥkām al-nisāʼ lil-Mufīd
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.AhkamNisa
  sources:
    - work: idah
      at: 1/37
      for:
        - name
        - author
    - work: openiti
      at: 0413ShaykhMufid.AhkamNisa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishraf-li-al-mufid
  name:
    ar: الإشراف للمفيد
    en: al-Ishraf li-l-Mufid
    translit: al-Ishrāf lil-Mufīd
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.Ashraf
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 2/268
      for:
        - name
        - author
    - work: openiti
      at: 0413ShaykhMufid.Ashraf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iman-abi-talib-li-al-mufid
  name:
    ar: إيمان أبي طالب للمفيد
    en: Iman Abi Talib li-l-Mufid
    translit: Īmān Abī Ṭālib lil-Mufīd
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.ImanAbiTalib
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: openiti
      at: 0413ShaykhMufid.ImanAbiTalib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-mukhtara
  name:
    ar: الفصول المختارة من العيون والمحاسن
    en: al-Fusul al-Mukhtara min al-Uyun wa-l-Mahasin
    translit: al-Fuṣūl al-mukhtārah min al-ʻUyūn wa-al-maḥāsin
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.FusulMukhtara
  note: Al-Sharif al-Murtada made this selection from his works and debates.
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - author
      says:
        name: الفصول من العيون والمسائل
    - work: idah
      at: 2/195
      for:
        - author
      says:
        name: الفصول من العيون والمسائل
    - work: kahhala
      at: 11/306
      for:
        - author
      says:
        name: الفصول من العيون والمحاسن
    - work: openiti
      at: 0413ShaykhMufid.FusulMukhtara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqsam-al-mawla
  name:
    ar: أقسام المولى
    en: Aqsam al-Mawla
    translit: Aqsām al-mawlá
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.AqsamMawla
  sources:
    - work: openiti
      at: 0413ShaykhMufid.AqsamMawla
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adam-sahw-al-nabi
  name:
    ar: عدم سهو النبي
    en: Adam Sahw al-Nabi
    translit: ʻAdam sahw al-Nabī
  attribution: disputed
  attribution_note: It is also ascribed to al-Sharif al-Murtada.
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.CadamSahwNabi
  sources:
    - work: openiti
      at: 0413ShaykhMufid.CadamSahwNabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awis-li-al-mufid
  name:
    ar: العويص للمفيد
    en: al-Awis li-l-Mufid
    translit: al-ʻAwīṣ lil-Mufīd
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.Cawis
  sources:
    - work: openiti
      at: 0413ShaykhMufid.Cawis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhabaih-ahl-al-kitab-li-al-mufid
  name:
    ar: ذبائح أهل الكتاب للمفيد
    en: Dhaba'ih Ahl al-Kitab li-l-Mufid
    translit: Dhabāʼiḥ ahl al-Kitāb lil-Mufīd
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.DhabaihAhlKitab
  sources:
    - work: openiti
      at: 0413ShaykhMufid.DhabaihAhlKitab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-ashara
  name:
    ar: الفصول العشرة في الغيبة
    en: al-Fusul al-Ashara fi al-Ghayba
    translit: al-Fuṣūl al-ʻasharah fī al-ghaybah
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - المسائل العشر في الغيبة
  ids:
    openiti: 0413ShaykhMufid.FusulCashara
  sources:
    - work: openiti
      at: 0413ShaykhMufid.FusulCashara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifsah-li-al-mufid
  name:
    ar: الإفصاح للمفيد
    en: al-Ifsah li-l-Mufid
    translit: al-Ifṣāḥ lil-Mufīd
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.Ifsah
  sources:
    - work: openiti
      at: 0413ShaykhMufid.Ifsah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawabat-ahl-al-mawsil
  name:
    ar: جوابات أهل الموصل
    en: Jawabat Ahl al-Mawsil
    translit: Jawābāt ahl al-Mawṣil
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.JawabatAhlMawsil
  sources:
    - work: openiti
      at: 0413ShaykhMufid.JawabatAhlMawsil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-ukbariyya
  name:
    ar: المسائل العكبرية
    en: al-Masa'il al-Ukbariyya
    translit: al-Masāʼil al-ʻUkbarīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MasailCukbariyya
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MasailCukbariyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-jarudiyya
  name:
    ar: المسائل الجارودية
    en: al-Masa'il al-Jarudiyya
    translit: al-Masāʼil al-Jārūdīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MasailJarudiyya
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MasailJarudiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-saghaniyya
  name:
    ar: المسائل الصاغانية
    en: al-Masa'il al-Saghaniyya
    translit: al-Masāʼil al-Ṣāghānīyah
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MasailSaghaniyya
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MasailSaghaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-sarawiyya
  name:
    ar: المسائل السروية
    en: al-Masa'il al-Sarawiyya
    translit: al-Masāʼil al-Sarawīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MasailSarwiyya
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MasailSarwiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masarr-al-shia
  name:
    ar: مسار الشيعة
    en: Masarr al-Shi'a
    translit: Masārr al-Shīʻah
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MasarShica
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MasarShica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mash-ala-al-rijlayn-li-al-mufid
  name:
    ar: المسح على الرجلين للمفيد
    en: al-Mash ala al-Rijlayn li-l-Mufid
    translit: al-Masḥ ʻalá al-rijlayn lil-Mufīd
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.MashCalaRijlayn
  sources:
    - work: openiti
      at: 0413ShaykhMufid.MashCalaRijlayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mazar-li-al-mufid
  name:
    ar: المزار للمفيد
    en: al-Mazar li-l-Mufid
    translit: al-Mazār lil-Mufīd
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.Mazar
  sources:
    - work: openiti
      at: 0413ShaykhMufid.Mazar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-itiqadiyya
  name:
    ar: النكت الاعتقادية
    en: al-Nukat al-I'tiqadiyya
    translit: al-Nukat al-iʻtiqādīyah
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0413ShaykhMufid.NukatIctiqadiyya
  sources:
    - work: openiti
      at: 0413ShaykhMufid.NukatIctiqadiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-al-aimma-ala-al-malaika
  name:
    ar: تفضيل الأئمة على الملائكة
    en: Tafdil al-A'imma ala al-Mala'ika
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-al-imama
  name:
    ar: الإيضاح في الإمامة
    en: al-Idah fi al-Imama
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 11/306
      for:
        - name
        - author
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalam-fi-wujuh-ijaz-al-quran
  name:
    ar: الكلام في وجوه إعجاز القرآن
    en: al-Kalam fi Wujuh I'jaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 2/375
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majalis-al-mahfuza-fi-funun-al-kalam
  name:
    ar: المجالس المحفوظة في فنون الكلام
    en: al-Majalis al-Mahfuza fi Funun al-Kalam
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 2/429
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqabis-al-anwar-fi-al-radd-ala-ahl-al-akhbar
  name:
    ar: مقابس الأنوار في الرد على أهل الأخبار
    en: Maqabis al-Anwar fi al-Radd ala Ahl al-Akhbar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 2/531
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-al-shaykh-al-mufid
  name:
    ar: مناسك الحج للشيخ المفيد
    en: Manasik al-Hajj li-l-Shaykh al-Mufid
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-fi-talif-al-quran
  name:
    ar: البيان في تأليف القرآن
    en: al-Bayan fi Ta'lif al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: idah
      at: 1/206
      for:
        - name
        - author
  review:
    status: model-labelled
