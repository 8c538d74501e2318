title:
  - titel

author:
  - autor
  - verfasser

died:
  - gestorben
  - todesjahr

born:
  - geboren
  - geburtsjahr
