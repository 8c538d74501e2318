- id: tahrir-al-maqal-fi-muwazanat-al-amal
  name:
    ar: تحرير المقال في موازنة الأعمال وحكم غير المكلفين في العقبى والمآل
    en: Tahrir al-Maqal fi Muwazanat al-A'mal
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22712
      editor: مصطفى باحو
      publisher: دار الإمام مالك
      place: أبو ظبي
      year: 1427/2006
      volumes: 2
  ids:
    openiti: 0608IbnCutyaQudaciTurtushi.TahrirMaqal
  sources:
    - work: kahhala
      at: 6/290
      for:
        - author
  review:
    status: model-labelled
