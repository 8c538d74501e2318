- id: umm-al-barahin
  name:
    ar: أم البراهين
    en: Umm al-Barahin
    translit: Umm al-barāhīn
  genres:
    - creed
  prominence: 4
  aliases:
    popular-name:
      - العقيدة السنوسية
      - السنوسية
      - العقيدة الصغرى
      - صغرى السنوسي
    english-gloss:
      - The Mother of Proofs
      - The Lesser Creed of al-Sanusi
      - The Foundational Proofs
  translations:
    - language: fr
      title: Petit traité de théologie musulmane
  sources:
    - work: kashf
      at: 1/170
      for:
        - name
        - author
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: kahhala
      at: 12/132
      for:
        - name
        - author
    - work: fihrist
      at: work_10496
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-kubra-al-sanusi
  name:
    ar: عقيدة أهل التوحيد
    en: Aqidat Ahl al-Tawhid
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - العقيدة الكبرى
      - كبرى السنوسي
  sources:
    - work: kashf
      at: 2/1157
      for:
        - name
        - author
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-wusta
  name:
    ar: العقيدة الوسطى
    en: al-Aqida al-Wusta
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: mukhtasar-al-sanusi-fi-al-mantiq
  name:
    ar: مختصر السنوسي في المنطق
    en: Mukhtasar al-Sanusi fi al-Mantiq
  genres:
    - logic
  prominence: 2
  review:
    status: model-labelled

- id: tafsir-ma-tadammanathu-kalimat-khayr-al-bariyya
  name:
    ar: تفسير ما تضمنته كلمات خير البرية من غامض أسرار الصناعة الطبية
    en: Tafsir ma Tadammanathu Kalimat Khayr al-Bariyya min Ghamid Asrar al-Sina'a al-Tibbiyya
    translit: Tafsīr mā taḍammanathu kalimāt khayr al-barīyah min ghāmiḍ asrār al-ṣināʻah al-ṭibbīyah
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0895AbuCabdAllahSanusi.TafsirMaTadammanathuKalamKhayrBarriyya
  sources:
    - work: fihrist
      at: work_9952
      for:
        - name
        - author
    - work: openiti
      at: 0895AbuCabdAllahSanusi.TafsirMaTadammanathuKalamKhayrBarriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muqaddimat-li-al-sanusi
  name:
    ar: شرح المقدمات للسنوسي
    en: Sharh al-Muqaddimat li-l-Sanusi
    translit: Sharḥ al-Muqaddimāt lil-Sanūsī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0895AbuCabdAllahSanusi.SharhMuqaddimat
  sources:
    - work: openiti
      at: 0895AbuCabdAllahSanusi.SharhMuqaddimat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-umm-al-barahin-li-al-sanusi
  name:
    ar: شرح أم البراهين للسنوسي
    en: Sharh Umm al-Barahin li-l-Sanusi
    translit: Sharḥ Umm al-barāhīn lil-Sanūsī
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: fihrist
      at: work_9742
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nusrat-al-faqir
  name:
    ar: نصرة الفقير في الرد على أبي الحسن الصغير
    en: Nusrat al-Faqir fi al-Radd ala Abi al-Hasan al-Saghir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: idah
      at: 2/651
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-isaghuji-muhammad-ibn-yusuf-al-sanusi
  name:
    ar: شرح إيساغوجي لمحمد بن يوسف السنوسي
    en: Sharh Isaghuji li-Muhammad ibn Yusuf al-Sanusi
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: kahhala
      at: 12/132
      for:
        - name
        - author
    - work: tdv
      at: senusi-muhammed-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqaiq-fi-tarifat-mustalahat-ulama-al-kalam
  name:
    ar: الحقائق في تعريفات مصطلحات علماء الكلام
    en: al-Haqa'iq fi Ta'rifat Mustalahat Ulama al-Kalam
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled
