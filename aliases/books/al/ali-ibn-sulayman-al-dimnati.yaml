- id: nur-misbah-al-zujaja
  name:
    ar: نور مصباح الزجاجة على سنن ابن ماجه
    en: Nur Misbah al-Zujaja ala Sunan Ibn Majah
    translit: Nūr Miṣbāḥ al-zujājah ʻalá Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/776
      for:
        - name
        - author
    - work: idah
      at: 2/687
      for:
        - name
        - author
    - work: kahhala
      at: 7/103
      for:
        - name
        - author
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darajat-mirqat-al-suud
  name:
    ar: درجات مرقاة الصعود إلى سنن أبي داود
    en: Darajat Mirqat al-Su'ud ila Sunan Abi Dawud
    translit: Darajāt Mirqāt al-ṣuʻūd ilá Sunan Abī Dāwūd
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/776
      for:
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: washy-al-dibaj
  name:
    ar: وشي الديباج على صحيح مسلم بن الحجاج
    en: Washy al-Dibaj ala Sahih Muslim ibn al-Hajjaj
    translit: Washy al-Dībāj ʻalá Ṣaḥīḥ Muslim ibn al-Ḥajjāj
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/776
      for:
        - name
        - author
    - work: idah
      at: 2/709
      for:
        - name
        - author
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arf-zahr-al-ruba-ala-al-mujtaba
  name:
    ar: عرف زهر الربى على المجتبى
    en: Arf Zahr al-Ruba ala al-Mujtaba
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/776
      for:
        - name
        - author
    - work: idah
      at: 2/98
      for:
        - name
        - author
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naf-qut-al-mughtadhi-ala-jami-al-tirmidhi
  name:
    ar: نفع قوت المغتذي على جامع الترمذي
    en: Naf Qut al-Mughtadhi ala Jami al-Tirmidhi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    abridgement-of:
      - qut-al-mughtadhi
  sources:
    - work: hadiyya
      at: 1/776
      for:
        - name
        - author
    - work: idah
      at: 2/673
      for:
        - author
      says:
        name: نفع القوت المغتذى على الجامع الصحيح للترمذى
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasiha-al-tamma-li-l-khaliqa-al-amma
  name:
    ar: النصيحة التامة للخليقة العامة
    en: al-Nasiha al-Tamma li-l-Khaliqa al-Amma
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/103
      for:
        - name
        - author
    - work: tdv
      at: dimnati
      for:
        - name
        - author
  review:
    status: model-labelled
