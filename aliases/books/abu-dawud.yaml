- id: sunan-abi-dawud
  name:
    ar: سنن أبي داود
    en: Sunan Abi Dawud
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - أبو داود
  editions:
    - shamela: 1726
      editor: محمد محيي الدين عبد الحميد
      canonical: true
      reason: Abd al-Hamid's edition, whose hadith numbers are usually cited.
    - shamela: 117359
      editor: شعيب الأرنؤوط
    - shamela: 654
      publisher: دهلي مع عون المعبود
  review:
    status: model-labelled

- id: al-marasil-abu-dawud
  name:
    ar: المراسيل
    en: al-Marasil
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13063
  review:
    status: model-labelled

- id: risalat-abi-dawud-ila-ahl-makka
  name:
    ar: رسالة أبي داود إلى أهل مكة
    en: Risalat Abi Dawud ila Ahl Makka
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6013
  review:
    status: model-labelled

- id: al-zuhd-abu-dawud
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 8215
  review:
    status: model-labelled
