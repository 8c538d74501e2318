- id: tarikh-al-quran-li-abi-abd-allah-al-zanjani
  name:
    ar: تاريخ القرآن لأبي عبد الله الزنجاني
    en: Tarikh al-Qur'an li-Abi Abd Allah al-Zanjani
    translit: Tārīkh al-Qurʼān li-Abī ʻAbd Allāh al-Zanjānī
  genres:
    - quranic-sciences
  prominence: 1
  ids:
    openiti: 1360AbuCabdAllahZanjani.TarikhQuran
  sources:
    - work: openiti
      at: 1360AbuCabdAllahZanjani.TarikhQuran
      for:
        - name
        - author
  review:
    status: model-labelled
