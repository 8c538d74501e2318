- id: awham-shuara-al-arab
  name:
    ar: أوهام شعراء العرب في المعاني
    en: Awham Shu'ara al-Arab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5361
  ids:
    openiti: 1348AhmadTaymurBasha.AwhamShucaraCarab
  sources:
    - work: kahhala
      at: 1/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sama-wa-al-qiyas
  name:
    ar: السماع والقياس
    en: al-Sama wa-l-Qiyas
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 37477
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1421/2001
      volumes: 1
  ids:
    openiti: 1348AhmadTaymurBasha.SamacWaQiyas
  review:
    status: model-labelled

- id: tashih-lisan-al-arab
  name:
    ar: تصحيح لسان العرب
    en: Tashih Lisan al-Arab
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7063
  relations:
    study-of:
      - lisan-al-arab
  ids:
    openiti: 1348AhmadTaymurBasha.TashihLisanCarab
  sources:
    - work: kahhala
      at: 1/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-taymur-al-kabir
  name:
    ar: معجم تيمور الكبير في الألفاظ العامية
    en: Mu'jam Taymur al-Kabir
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 150964
      editor: حسين نصار
      publisher: دار الكتب والوثائق القومية
      place: القاهرة
      year: 1422/2002
      volumes: 6
  ids:
    openiti: 1348AhmadTaymurBasha.MucjamTaymurKabir
  review:
    status: model-labelled

- id: nazra-tarikhiyya-fi-huduth-al-madhahib-al-fiqhiyya
  name:
    ar: نظرة تاريخية في حدوث المذاهب الفقهية الأربعة
    en: Nazra Tarikhiyya fi Huduth al-Madhahib al-Fiqhiyya
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 96605
      publisher: دار القادري
      place: بيروت
      year: 1411/1990
  ids:
    openiti: 1348AhmadTaymurBasha.NazraTarikhiyya
  review:
    status: model-labelled

- id: alam-al-fikr-al-islami
  name:
    ar: أعلام الفكر الإسلامي في العصر الحديث
    en: A'lam al-Fikr al-Islami fi al-Asr al-Hadith
    translit: Aʻlām al-fikr al-Islāmī fī al-ʻaṣr al-ḥadīth
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.AclamFikrIslami
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.AclamFikrIslami
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-muhandisin
  name:
    ar: أعلام المهندسين في الإسلام
    en: A'lam al-Muhandisin fi al-Islam
    translit: Aʻlām al-muhandisīn fī al-Islām
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.AclamMuhandisinFiIslam
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.AclamMuhandisinFiIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hubb-wa-al-jamal-inda-al-arab
  name:
    ar: الحب والجمال عند العرب
    en: al-Hubb wa-l-Jamal inda al-Arab
    translit: al-Ḥubb wa-al-jamāl ʻinda al-ʻArab
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.HubbWaJamalCindaCarab
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.HubbWaJamalCindaCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: luab-al-arab
  name:
    ar: لعب العرب
    en: Lu'ab al-Arab
    translit: Luʻab al-ʻArab
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.LacbCarab
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.LacbCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lahajat-al-arab
  name:
    ar: لهجات العرب
    en: Lahajat al-Arab
    translit: Lahajāt al-ʻArab
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.LahjatCarab
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.LahjatCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-usra-al-taymuriyya
  name:
    ar: تاريخ الأسرة التيمورية
    en: Tarikh al-Usra al-Taymuriyya
    translit: Tārīkh al-usrah al-Taymūrīyah
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.TarikhUsraTaymuriyya
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.TarikhUsraTaymuriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-al-ammiyya-ahmad-taymur-basha
  name:
    ar: الأمثال العامية لأحمد تيمور باشا
    en: al-Amthal al-Ammiyya li-Ahmad Taymur Basha
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1348AhmadTaymurBasha.AmthalCammiyya
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.AmthalCammiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-nabawiyya-ahmad-taymur-basha
  name:
    ar: الآثار النبوية لأحمد تيمور باشا
    en: al-Athar al-Nabawiyya li-Ahmad Taymur Basha
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.AtharNabawiyya
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.AtharNabawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khayal-al-zill-wa-l-luab-wa-l-tamathil-al-musawwara-inda-al-arab
  name:
    ar: خيال الظل واللعب والتماثيل المصورة عند العرب
    en: Khayal al-Zill wa-l-Lu'ab wa-l-Tamathil al-Musawwara inda al-Arab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.KhayalZill
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.KhayalZill
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kinayat-al-ammiyya
  name:
    ar: الكنايات العامية
    en: al-Kinayat al-Ammiyya
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.KinayatCammiyya
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.KinayatCammiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musiqa-wa-l-ghina-inda-al-arab
  name:
    ar: الموسيقى والغناء عند العرب
    en: al-Musiqa wa-l-Ghina inda al-Arab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.MusiqaWaGhuna
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.MusiqaWaGhuna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-alam-al-uthmani
  name:
    ar: تاريخ العلم العثماني
    en: Tarikh al-Alam al-Uthmani
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1348AhmadTaymurBasha.TarikhCilmCuthmani
  sources:
    - work: openiti
      at: 1348AhmadTaymurBasha.TarikhCilmCuthmani
      for:
        - name
        - author
  review:
    status: model-labelled
