- id: al-nahw-al-wadih
  name:
    ar: النحو الواضح في قواعد اللغة العربية
    en: al-Nahw al-Wadih
    translit: al-Naḥw al-wāḍiḥ fī qawāʻid al-lughah al-ʻArabīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - النحو الواضح
  editions:
    - shamela: 10018
      publisher: الدار المصرية السعودية
      volumes: 2
  ids:
    openiti: 1368CaliJarim.NahwWadih
  note: Written with Mustafa Amin.
  sources:
    - work: kahhala
      at: 7/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-balagha-al-wadiha
  name:
    ar: البلاغة الواضحة
    en: al-Balagha al-Wadiha
    translit: al-Balāghah al-wāḍiḥah
  genres:
    - rhetoric
  prominence: 3
  note: Written with Mustafa Amin.
  review:
    status: model-labelled

- id: qissat-al-arab
  name:
    ar: قصة العرب في إسبانيا
    en: Qissat al-Arab fi Isbaniya
    translit: Qiṣṣat al-ʻArab fī Isbāniyā
  role: translator
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1368CaliJarim.QissatCarabFiIsbaniya
  sources:
    - work: kahhala
      at: 7/108
      for:
        - name
        - author
    - work: openiti
      at: 1368CaliJarim.QissatCarabFiIsbaniya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-jarim
  name:
    ar: ديوان الجارم
    en: Diwan al-Jarim
    translit: Dīwān al-Jārim
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1368CaliJarim.DiwanCaliJarim
  sources:
    - work: openiti
      at: 1368CaliJarim.DiwanCaliJarim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khatimat-al-mataf
  name:
    ar: خاتمة المطاف
    en: Khatimat al-Mataf
    translit: Khātimat al-maṭāf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368CaliJarim.KhatimatMataf
  sources:
    - work: openiti
      at: 1368CaliJarim.KhatimatMataf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marah-al-walid
  name:
    ar: مرح الوليد
    en: Marah al-Walid
    translit: Maraḥ al-Walīd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368CaliJarim.MarahWalid
  sources:
    - work: openiti
      at: 1368CaliJarim.MarahWalid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sayyidat-al-qusur
  name:
    ar: سيدة القصور
    en: Sayyidat al-Qusur
    translit: Sayyidat al-quṣūr
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368CaliJarim.SayyidatQusur
  sources:
    - work: openiti
      at: 1368CaliJarim.SayyidatQusur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilm-al-nafs-wa-atharuhu-fi-al-tarbiya-wa-l-talim
  name:
    ar: علم النفس وآثاره في التربية والتعليم
    en: Ilm al-Nafs wa-Atharuhu fi al-Tarbiya wa-l-Ta'lim
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faris-bani-hamdan
  name:
    ar: فارس بني حمدان
    en: Faris Bani Hamdan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1368CaliJarim.FarisBaniHamdan
  sources:
    - work: openiti
      at: 1368CaliJarim.FarisBaniHamdan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghadat-rashid
  name:
    ar: غادة رشيد
    en: Ghadat Rashid
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1368CaliJarim.GhadatRashid
  sources:
    - work: openiti
      at: 1368CaliJarim.GhadatRashid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hatif-min-al-andalus
  name:
    ar: هاتف من الأندلس
    en: Hatif min al-Andalus
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1368CaliJarim.HatifMinAndalus
  sources:
    - work: openiti
      at: 1368CaliJarim.HatifMinAndalus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shair-malik
  name:
    ar: شاعر ملك
    en: Sha'ir Malik
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1368CaliJarim.ShacirMalik
  sources:
    - work: openiti
      at: 1368CaliJarim.ShacirMalik
      for:
        - name
        - author
  review:
    status: model-labelled
