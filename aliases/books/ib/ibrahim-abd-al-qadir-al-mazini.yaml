- id: hasad-al-hashim
  name:
    ar: حصاد الهشيم
    en: Hasad al-Hashim
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibrahim-al-katib
  name:
    ar: إبراهيم الكاتب
    en: Ibrahim al-Katib
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Ibrahim the Writer
  review:
    status: model-labelled

- id: sunduq-al-dunya
  name:
    ar: صندوق الدنيا
    en: Sunduq al-Dunya
    translit: Ṣundūq al-dunyā
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.SunduqDunya
  sources:
    - work: kahhala
      at: 1/99
      for:
        - name
        - author
    - work: tdv
      at: mazini-ibrahim-abdulkadir
      for:
        - name
        - author
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.SunduqDunya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-al-mazini
  name:
    ar: أحاديث المازني
    en: Ahadith al-Mazini
    translit: Aḥādīth al-Māzinī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.AhadithMazini
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.AhadithMazini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awd-ala-bad
  name:
    ar: عود على بدء
    en: Awd ala Bad
    translit: ʻAwd ʻalá badʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.CawdIlaBad
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.CawdIlaBad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibrahim-abd-al-qadir-al-mazini
  name:
    ar: ديوان إبراهيم عبد القادر المازني
    en: Diwan Ibrahim Abd al-Qadir al-Mazini
    translit: Dīwān Ibrāhīm ʻAbd al-Qādir al-Māzinī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.DiwanMazini
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.DiwanMazini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-al-tariq-li-ibrahim-abd-al-qadir-al-mazini
  name:
    ar: في الطريق لإبراهيم عبد القادر المازني
    en: Fi al-Tariq li-Ibrahim Abd al-Qadir al-Mazini
    translit: Fī al-ṭarīq li-Ibrāhīm ʻAbd al-Qādir al-Māzinī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.FiTariq
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.FiTariq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharizat-al-mara
  name:
    ar: غريزة المرأة
    en: Gharizat al-Mar'a
    translit: Gharīzat al-marʼah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.GharizatMara
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.GharizatMara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibrahim-al-thani
  name:
    ar: إبراهيم الثاني
    en: Ibrahim al-Thani
    translit: Ibrāhīm al-thānī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.IbrahimThani
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.IbrahimThani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-al-nafidha-li-ibrahim-abd-al-qadir-al-mazini
  name:
    ar: من النافذة لإبراهيم عبد القادر المازني
    en: Min al-Nafidha li-Ibrahim Abd al-Qadir al-Mazini
    translit: Min al-nāfidhah li-Ibrāhīm ʻAbd al-Qādir al-Māzinī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.MinNafidha
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.MinNafidha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qissat-hayat
  name:
    ar: قصة حياة
    en: Qissat Hayat
    translit: Qiṣṣat ḥayāh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.QissatHayat
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.QissatHayat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thalathat-rijal-wa-imraa
  name:
    ar: ثلاثة رجال وامرأة
    en: Thalathat Rijal wa-Imra'a
    translit: Thalāthat rijāl wa-imraʼah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1368IbrahimCabdQadirMazini.ThalathatRijalWaImraa
  sources:
    - work: openiti
      at: 1368IbrahimCabdQadirMazini.ThalathatRijalWaImraa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabd-al-rih
  name:
    ar: قبض الريح
    en: Qabd al-Rih
    translit: Qabḍ al-rīḥ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/99
      for:
        - name
        - author
    - work: tdv
      at: mazini-ibrahim-abdulkadir
      for:
        - name
        - author
  review:
    status: model-labelled
