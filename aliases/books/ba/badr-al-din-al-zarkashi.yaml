- id: al-burhan-fi-ulum-al-quran
  name:
    ar: البرهان في علوم القرآن
    en: al-Burhan fi Ulum al-Qur'an
    translit: al-Burhān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    short-title:
      - البرهان
    english-gloss:
      - The Proof in the Sciences of the Quran
  editions:
    - shamela: 11436
      editor: محمد أبو الفضل إبراهيم
      publisher: دار إحياء الكتب العربية
      year: 1376/1957
      volumes: 4
  ids:
    openiti: 0794BadrDinZarkashi.BurhanFiCulumQuran
  sources:
    - work: kashf
      at: 1/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-muhit-al-zarkashi
  name:
    ar: البحر المحيط في أصول الفقه
    en: al-Bahr al-Muhit fi Usul al-Fiqh
    translit: al-Baḥr al-muḥīṭ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر المحيط
  editions:
    - shamela: 21593
      publisher: دار الكتبي
      year: 1414/1994
      volumes: 8
  ids:
    openiti: 0794BadrDinZarkashi.BahrMuhit
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manthur-fi-al-qawaid
  name:
    ar: المنثور في القواعد الفقهية
    en: al-Manthur fi al-Qawa'id
    translit: al-Manthūr fī al-qawāʻid al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 3
  aliases:
    short-title:
      - المنثور في القواعد
  editions:
    - shamela: 21592
      editor: تيسير فائق أحمد محمود
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1405/1985
      volumes: 3
  ids:
    openiti: 0794BadrDinZarkashi.ManthurFiQawacid
  sources:
    - work: kahhala
      at: 10/205
      for:
        - author
  review:
    status: model-labelled

- id: al-ijaba-al-zarkashi
  name:
    ar: الإجابة لإيراد ما استدركته عائشة على الصحابة
    en: al-Ijaba li-Irad ma Istadrakathu A'isha ala al-Sahaba
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الإجابة
  translations:
    - language: tr
      title: Hz. Aişe'nin Sahabeye Yönelttiği Eleştiriler
  editions:
    - shamela: 12703
      editor: سعيد الأفغاني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1390/1970
      canonical: true
      reason: Sa'id al-Afghani's edition, which is the one usually cited.
    - shamela: 8490
      editor: رفعت فوزي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1421/2001
    - shamela: 1364
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1425/2004
  ids:
    openiti: 0794BadrDinZarkashi.IjabaLiIrad
  sources:
    - work: kashf
      at: 2/1384
      for:
        - author
    - work: hadiyya
      at: 2/175
      for:
        - author
  review:
    status: model-labelled

- id: tashnif-al-masami
  name:
    ar: تشنيف المسامع بجمع الجوامع
    en: Tashnif al-Masami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تشنيف المسامع
  editions:
    - shamela: 122142
      editor: سيد عبد العزيز وعبد الله ربيع
      publisher: مكتبة قرطبة للبحث العلمي وإحياء التراث
      year: 1418/1998
      volumes: 4
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0794BadrDinZarkashi.TashnifMasamic
  sources:
    - work: hadiyya
      at: 2/175
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-ala-ibn-al-salah-al-zarkashi
  name:
    ar: النكت على مقدمة ابن الصلاح
    en: al-Nukat ala Muqaddimat Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5978
      editor: زين العابدين بن محمد بلا فريج
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1998
      volumes: 3
  relations:
    gloss-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0794BadrDinZarkashi.NukatCalaMuqaddimatIbnSalah
  sources:
    - work: openiti
      at: 0794BadrDinZarkashi.NukatCalaMuqaddimatIbnSalah
      for:
        - author
    - work: shamela
      at: "5978"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-sajid-bi-ahkam-al-masajid
  name:
    ar: إعلام الساجد بأحكام المساجد
    en: I'lam al-Sajid bi-Ahkam al-Masajid
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 14452
      editor: أبو الوفا مصطفى المراغي
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      year: 1416/1996
  sources:
    - work: kashf
      at: 1/125
      for:
        - name
        - author
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-ahadith-al-mushtahira
  name:
    ar: التذكرة في الأحاديث المشتهرة
    en: al-Tadhkira fi al-Ahadith al-Mushtahira
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - اللآلئ المنثورة في الأحاديث المشهورة
  editions:
    - shamela: 6061
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0794BadrDinZarkashi.TadhkiraFiAhadithMashhura
  sources:
    - work: hadiyya
      at: 2/175
      for:
        - author
  review:
    status: model-labelled

- id: khabaya-al-zawaya
  name:
    ar: خبايا الزوايا
    en: Khabaya al-Zawaya
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6133
      editor: عبد القادر عبد الله العاني
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1402
  ids:
    openiti: 0794BadrDinZarkashi.KhabayaZawaya
  sources:
    - work: hadiyya
      at: 2/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-arish-fi-tahrim-al-hashish
  name:
    ar: زهر العريش في تحريم الحشيش
    en: Zahr al-Arish fi Tahrim al-Hashish
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37338
      editor: أحمد فرج
      publisher: دار الوفاء
      place: المنصورة
      year: 1411/1990
  ids:
    openiti: 0794BadrDinZarkashi.ZahrCarishFiTahrimHashish
  sources:
    - work: kashf
      at: 2/960
      for:
        - author
  review:
    status: model-labelled

- id: salasil-al-dhahab
  name:
    ar: سلاسل الذهب
    en: Salasil al-Dhahab
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 150599
      editor: محمد المختار بن محمد الأمين الشنقيطي
      year: 1423/2002
  ids:
    openiti: 0794BadrDinZarkashi.SalasilDhahab
  sources:
    - work: kashf
      at: 2/995
      for:
        - name
        - author
    - work: hadiyya
      at: 2/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
  name:
    ar: معنى لا إله إلا الله
    en: Ma'na La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6495
      editor: علي محيي الدين علي القرة داغي
      publisher: دار الاعتصام
      place: القاهرة
      year: 1405/1985
  ids:
    openiti: 0794BadrDinZarkashi.MacnaLaIlahaIllaLlah
  sources:
    - work: openiti
      at: 0794BadrDinZarkashi.MacnaLaIlahaIllaLlah
      for:
        - author
    - work: shamela
      at: "6495"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: luqtat-al-ajlan-wa-billat-al-zaman
  name:
    ar: لقطة العجلان وبلة الظمآن
    en: Luqtat al-Ajlan wa-Billat al-Zam'an
    translit: Luqṭat al-ʻajlān wa-billat al-ẓamʼān
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1559
      for:
        - author
      says:
        name: لفظة العجلان وبلة الظمآن
    - work: hadiyya
      at: 2/175
      for:
        - name
        - author
    - work: kahhala
      at: 9/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurar-al-sawafir
  name:
    ar: الغرر السوافر فيما يحتاج إليه المسافر
    en: al-Ghurar al-Sawafir fima Yahtaju Ilayhi al-Musafir
    translit: al-Ghurar al-sawāfir fīmā yaḥtāju ilayhi al-musāfir
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0794BadrDinZarkashi.GhurarSafir
  sources:
    - work: kashf
      at: 2/1201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/175
      for:
        - author
    - work: openiti
      at: 0794BadrDinZarkashi.GhurarSafir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-umda
  name:
    ar: تصحيح العمدة
    en: Tashih al-Umda
    translit: Taṣḥīḥ al-ʻUmdah
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0794BadrDinZarkashi.TashihCumda
  sources:
    - work: openiti
      at: 0794BadrDinZarkashi.TashihCumda
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-fi-tawdih-al-minhaj
  name:
    ar: الديباج في توضيح المنهاج
    en: al-Dibaj fi Tawdih al-Minhaj
    translit: al-Dībāj fī tawḍīḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: fihrist
      at: work_5090
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutabar-fi-takhrij-ahadith-al-minhaj-wa-l-mukhtasar
  name:
    ar: المعتبر في تخريج أحاديث المنهاج والمختصر
    en: al-Mu'tabar fi Takhrij Ahadith al-Minhaj wa-l-Mukhtasar
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: kahhala
      at: 10/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanqih-li-alfaz-al-jami-al-sahih
  name:
    ar: التنقيح لألفاظ الجامع الصحيح
    en: al-Tanqih li-Alfaz al-Jami al-Sahih
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 10/205
      for:
        - name
        - author
  review:
    status: model-labelled
