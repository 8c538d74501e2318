- id: mutashabih-al-quran-li-abi-ali-al-jubbai
  name:
    ar: متشابه القرآن لأبي علي الجبائي
    en: Mutashabih al-Qur'an li-Abi Ali al-Jubba'i
    translit: Mutashābih al-Qurʼān li-Abī ʻAlī al-Jubbāʼī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: cubbai-ebu-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-abu-ali-al-jubbai
  name:
    ar: تفسير القرآن لأبي علي الجبائي
    en: Tafsir al-Qur'an li-Abi Ali al-Jubba'i
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 10/269
      for:
        - name
        - author
    - work: tdv
      at: cubbai-ebu-ali
      for:
        - name
        - author
  review:
    status: model-labelled
