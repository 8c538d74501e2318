- id: nathr-al-jawahir
  name:
    ar: نثر الجواهر في المفاخرة بين الباطن والظاهر
    en: Nathr al-Jawahir fi al-Mufakhara bayna al-Batin wa-l-Zahir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/28
      for:
        - author
    - work: hadiyya
      at: 1/745
      for:
        - name
        - author
    - work: idah
      at: 2/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kanz-al-dani-fi-zubdat-al-tasawwuf
  name:
    ar: الكنز الداني في زبدة التصوف
    en: al-Kanz al-Dani fi Zubdat al-Tasawwuf
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/28
      for:
        - name
        - author
    - work: kashf
      at: 2/1514
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-masakin-ila-manazil-al-sairin
  name:
    ar: زاد المساكين إلى منازل السائرين
    en: Zad al-Masakin ila Manazil al-Sa'irin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/28
      for:
        - name
        - author
    - work: hadiyya
      at: 1/745
      for:
        - author
      says:
        name: زاد المساكين إلى منازل السالكين
  review:
    status: model-labelled

- id: kashf-al-qina-an-wajh-al-sama-ali-al-kizawani
  name:
    ar: كشف القناع عن وجه السماع لعلي الكيزواني
    en: Kashf al-Qina an Wajh al-Sama li-Ali al-Kizawani
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/28
      for:
        - name
        - author
    - work: hadiyya
      at: 1/745
      for:
        - name
        - author
  review:
    status: model-labelled
